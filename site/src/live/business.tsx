import { t } from 'i18next'
import type { ReactNode } from 'react'
import type { BreedingPig, PigOffer } from '../../../protocol/content.js'
import { useContent } from '../api/useContent.js'
import { formatAmount, formatDate } from '../i18n/format.js'
import { Loaded } from '../loading/Loaded.js'
import { ImageView } from '../media/ImageView.js'
import { Card, CardGrid } from '../ui/Card.js'
import { DataTable } from '../ui/DataTable.js'
import { Specs } from '../ui/Specs.js'

const OFFER_COLUMNS = ['region', 'product', 'weight', 'price', 'available', 'date', 'email']

function traitsOf(pig: BreedingPig): Record<string, number> {
  if (pig.type === 'boar') return { leanMeatRate: pig.leanMeatRate }
  return { litterSize: pig.litterSize, adjustedAge: pig.adjustedAge, adjustedBackfat: pig.adjustedBackfat }
}

export function BreedingPigs(): ReactNode {
  return (
    <Loaded load={useContent('/business/breedPigs')}>
      {(pigs) => (
        <CardGrid count={pigs.length}>
          {pigs.map((pig) => (
            <Card
              key={pig.name}
              kicker={t(`pigs.${pig.type}`)}
              title={pig.name}
              text={pig.text}
              picture={<ImageView src={pig.picInfo} />}
            >
              <Specs
                specs={Object.entries(traitsOf(pig)).map(([trait, value]) => [
                  t(`pigs.${trait}.name`),
                  t(`pigs.${trait}.value`, { value }),
                ])}
              />
            </Card>
          ))}
        </CardGrid>
      )}
    </Loaded>
  )
}

export function PigOffers({ type, label }: { type: PigOffer['type']; label: string }): ReactNode {
  return (
    <Loaded load={useContent('/business/pigSale', { type })}>
      {(offers) => (
        <div className="offers">
          <DataTable
            label={label}
            columns={OFFER_COLUMNS.map((column) => t(`offers.${column}`))}
            rows={offers.map(({ region, product, weight, price, unit, available, date, email }) => [
              region,
              product,
              weight,
              <strong>{t(`offers.per.${unit}`, { price: formatAmount(price) })}</strong>,
              available.toLocaleString('en'),
              formatDate(date),
              <a href={`mailto:${email}`}>{t('offers.write')}</a>,
            ])}
          />
        </div>
      )}
    </Loaded>
  )
}

export function Meat(): ReactNode {
  return (
    <Loaded load={useContent('/business/meatSale')}>
      {(products) => (
        <CardGrid count={products.length}>
          {products.map(({ name, category, text, packing, storage, picInfo }) => (
            <Card key={name} kicker={category} title={name} text={text} picture={<ImageView src={picInfo} />}>
              <Specs
                specs={[
                  [t('meat.packing'), packing],
                  [t('meat.storage'), storage],
                ]}
              />
            </Card>
          ))}
        </CardGrid>
      )}
    </Loaded>
  )
}

export function Partners(): ReactNode {
  return (
    <Loaded load={useContent('/business/partners')}>
      {(partners) => (
        <CardGrid count={partners.length}>
          {partners.map(({ name, category, text, since, linkUrl }) => (
            <Card
              key={name}
              kicker={`${category} · ${t('since', { year: since })}`}
              title={name}
              text={text}
              to={linkUrl}
            />
          ))}
        </CardGrid>
      )}
    </Loaded>
  )
}
